export default {
  words: {
    Roles: 'Roles',
    role: 'rol',
    Rights: 'Permisos',
    Description: 'Descripción',
    'Access Review': 'Revisión de accesos',
    'Sign-on groups': 'Grupos del inicio único',
    'Single sign-on gives this role to the members of these groups.':
      'El inicio de sesión único da este rol a los miembros de estos grupos.',
    'Sign-on subject': 'Sujeto del inicio único',
    'Roles by group': 'Roles por grupo',
    'Sign-on provider': 'Proveedor de identidad',
    'The ID that the sign-on provider knows them by. They then need no password.':
      'El ID con el que lo conoce el proveedor de identidad. Así no necesita contraseña.',
    'Each of the %{field} must be a page or *, a colon, and view, create, edit, remove, export, reveal or approve, as in /limits:edit':
      'Cada valor de %{field} debe ser una página o *, dos puntos y view, create, edit, remove, export, reveal o approve, como /limits:edit',
    'Mailed code': 'Código por correo',
    'Up to the provider': 'Depende del proveedor',
    None: 'Ninguno',
    Expires: 'Caduca',
  },
  'access.right': 'Hace falta el permiso %{right}, que usted no tiene',
  'access.tokenRight':
    'Hace falta el permiso %{right}, que este token de API o su propietario no tiene',
  'access.noToken': 'Un token de API no puede hacer esto. Inicie sesión como persona',
  'access.noSuchPage':
    'No existe el permiso %{right}. Indique una página y un verbo, como /limits:edit',
  'secret.needsReveal': 'Solo quien puede mostrar secretos puede definir el campo «%{field}»',
  'secret.standIn':
    '(hidden) representa un secreto guardado, y aquí no hay ninguno. Introduzca el secreto',
  'secret.missing': 'Este registro no tiene ese secreto',
  'key.changed': 'La clave secreta ha cambiado. Hay que reiniciar este servidor con la nueva.',
  'token.past': 'Debe caducar en el futuro',
  'token.nameTaken': 'Ya tiene un token llamado %{name}',
  'token.tooMany': 'Un usuario puede tener como máximo %{limit} tokens de API. Finalice uno antes',
  'token.over': 'Este token de API ha caducado, se ha revocado o está mal escrito',
  'token.missing': 'No existe ese token de API',
  'signOn.off': 'El inicio de sesión único no está configurado en este servidor',
  'signOn.lapsed':
    'Este inicio de sesión tardó demasiado o empezó en otra pestaña. Empiece de nuevo',
  'signOn.declined': 'El proveedor de identidad no le dio acceso: %{cause}',
  'signOn.failed':
    'Falló el inicio de sesión único: %{cause}. Reinténtelo o avise a un administrador',
  'signOn.noGroup': 'Ninguno de sus grupos da un rol en Pitboss. Pida acceso a un administrador',
  'signOn.groupsLeftOut':
    'El proveedor de identidad no indicó sus grupos. O no está en ninguno, o un administrador debe hacer que envíe el atributo «%{claim}»',
  'signOn.tooManyGroups':
    'El proveedor de identidad omitió sus grupos porque está en demasiados. Un administrador debe hacer que envíe solo los que usa Pitboss',
  'signOn.taken':
    'Este inicio de sesión ya pertenece al usuario %{name}. Un administrador debe eliminarlo o desvincularlo antes',
};
