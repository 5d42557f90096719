export default {
  words: {
    // The declarations' rules
    'The %{field} field is required': 'El campo «%{field}» es obligatorio',
    'The %{field} field must be a number': 'El campo «%{field}» debe ser un número',
    'The %{field} field has more digits than can be stored exactly':
      'El campo «%{field}» tiene más dígitos de los que se pueden guardar con exactitud',
    'The %{field} must be a valid json string': 'El campo «%{field}» debe ser un JSON válido',
    'The %{field} field takes only Latin letters, digits and punctuation':
      'El campo «%{field}» solo admite letras latinas sin tilde, dígitos y signos de puntuación',
    'The %{field} field takes Latin letters and digits, with - or _ between them':
      'El campo «%{field}» admite letras latinas sin tilde y dígitos, con - o _ entre ellos',
    'The %{field} field must be a language code, such as de or pt-BR':
      'El campo «%{field}» debe ser un código de idioma, como de o pt-BR',
    'The %{field} field must be digits with dots, and may end in a star: 1.3, 1.*':
      'El campo «%{field}» debe tener dígitos con puntos y puede acabar en asterisco: 1.3, 1.*',
    'The %{field} field may only contain letters, digits, hyphens and underscores':
      'El campo «%{field}» solo admite letras, dígitos, guiones y guiones bajos',
    'The %{field} field must be a URL with a protocol, such as https://example.com':
      'El campo «%{field}» debe ser una URL con protocolo, como https://example.com',
    'The %{field} field may not hold invisible characters':
      'El campo «%{field}» no puede contener caracteres invisibles',
    'Each of the %{field} must be a path, such as /sources':
      'Cada valor de «%{field}» debe ser una ruta, como /sources',
    'The ID field must be 1000000 or less': 'El campo «ID» debe ser 1000000 o menos',
    'This config is not editable, so it can be neither changed nor removed':
      'Esta configuración no es editable: no se puede cambiar ni eliminar',
    'English can be neither changed nor removed': 'El inglés no se puede cambiar ni eliminar',
    'A currency cannot be its own base': 'Una moneda no puede ser su propia base',
    'One euro is always 1': 'Un euro siempre vale 1',
    'The euro cannot be removed, since every rate is in euros':
      'El euro no se puede eliminar, porque todos los tipos de cambio están en euros',
    'The euro cannot follow another currency': 'El euro no puede seguir a otra moneda',
    'Choose either Dealer or Viewer': 'Elija Crupier u Observador, solo uno',
    'This table already has a skin': 'Esta mesa ya tiene un skin',
    'Table Id Max must not be below Table Id Min':
      'El ID de mesa máximo no puede ser menor que el mínimo',
    'The Port field is required when IP is set': 'El puerto es obligatorio si se indica la IP',
    'The Proxy field is required when no IP is set':
      'El proxy es obligatorio si no se indica la IP',
    'The Proxy Port field is required when Proxy is set':
      'El puerto del proxy es obligatorio si se indica un proxy',
    'Please provide "isLeft" key with value true or false since Game type is one of [%{ids}]':
      'Indique la clave "isLeft" con true o false, porque el tipo de juego es uno de [%{ids}]',
    'The Email field is required to confirm login by e-mail':
      'El correo es obligatorio para confirmar el acceso por correo',
    // Passwords and signing in
    'The Password field %{label}': 'La contraseña %{label}',
    'must be at least %{n} characters': 'debe tener al menos %{n} caracteres',
    'may not be greater than %{n} characters': 'no puede superar los %{n} caracteres',
    'has no lowercase letter': 'no tiene minúsculas',
    'has no capital letter': 'no tiene mayúsculas',
    'has no number': 'no tiene números',
    'has no special character': 'no tiene caracteres especiales',
    'Password must contain a number, at least one special character, one capital and one lowercase letter.':
      'Debe incluir un número, un carácter especial, una mayúscula y una minúscula.',
    'The Password confirmation does not match': 'La confirmación no coincide con la contraseña',
    'The new password must differ from the current one':
      'La nueva contraseña debe ser distinta de la actual',
    'The current password is wrong': 'La contraseña actual es incorrecta',
    'Wrong username or password': 'Usuario o contraseña incorrectos',
    'Too many attempts. Try again in %{n} min.':
      'Demasiados intentos. Inténtelo de nuevo en %{n} min.',
    'This account is disabled. Ask an Admin':
      'Esta cuenta está desactivada. Consulte a un administrador',
    'The code is wrong, or was already used': 'El código es incorrecto o ya se usó',
    'The confirmation code is wrong or has expired':
      'El código de confirmación es incorrecto o ha caducado',
    'This link has expired or was used. Request a new one.':
      'Este enlace ha caducado o ya se usó. Solicite otro.',
    'You are not signed in': 'No ha iniciado sesión',
    'You have no access to this page': 'No tiene acceso a esta página',
    'Only an Admin may do this': 'Solo un administrador puede hacer esto',
    'The last Admin cannot be removed, disabled or given another role':
      'El último administrador no se puede eliminar, desactivar ni cambiar de rol',
    // Calls that fail
    'The server could not be reached. Check your connection and try again.':
      'No se pudo conectar con el servidor. Compruebe su conexión e inténtelo de nuevo.',
    'The server did not answer with JSON. Check "apiUrl" in config.json.':
      'El servidor no respondió con JSON. Compruebe "apiUrl" en config.json.',
    'The request failed (HTTP %{n}).': 'La solicitud falló (HTTP %{n}).',
    'The server did not answer in time.': 'El servidor no respondió a tiempo.',
    'The server did not answer in time. It may or may not have been done.':
      'El servidor no respondió a tiempo. Puede haberse hecho o no.',
    'The server did not answer %{path} with a list.':
      'El servidor no respondió a %{path} con una lista.',
    'The server gave an answer that makes no sense.':
      'El servidor dio una respuesta incomprensible.',
    'The game back end gave an answer that makes no sense.':
      'El back end del juego dio una respuesta incomprensible.',
    'This needs a game back end, and PITBOSS_GAME_URL is not set':
      'Esto necesita un back end de juego, y PITBOSS_GAME_URL no está definida',
    'It may have been done all the same, so check before you try again.':
      'Puede que se haya hecho igualmente: compruébelo antes de reintentar.',
    'Nothing was done.': 'No se hizo nada.',
    // Writes that the server refuses
    'Another %{label} already has %{what}': 'Ya existe otro registro (%{label}) con %{what}',
    'This %{label} cannot be removed. It is used by %{names}.':
      'Este registro (%{label}) no se puede eliminar. Lo usan: %{names}.',
    'This %{label} would be outside your tables or operators':
      'Este registro (%{label}) quedaría fuera de sus mesas u operadores',
    'Someone else changed this %{label} since you opened it. Open it again to see their change.':
      'Otra persona modificó este registro (%{label}) desde que lo abrió. Ábralo de nuevo para ver el cambio.',
    'The data has changed since the preview. Nothing was saved.':
      'Los datos han cambiado desde la vista previa. No se guardó nada.',
    'A grant cannot be undone. Cancel it on its page, if the provider allows that':
      'Una asignación no se puede deshacer. Anúlela en su página, si el proveedor lo permite',
    'A password change cannot be undone. Set a new password instead':
      'Un cambio de contraseña no se puede deshacer. Establezca una nueva',
    'A command cannot be undone. Give the opposite one instead, if there is one':
      'Una orden no se puede deshacer. Dé la contraria, si existe',
    'A deploy cannot be undone. Undo the translations, and deploy again':
      'Una publicación no se puede deshacer. Deshaga las traducciones y publique de nuevo',
    'This is an event, and cannot be undone': 'Es un evento y no se puede deshacer',
    'The server made this change by itself, so it cannot be undone':
      'El servidor hizo este cambio por sí mismo, así que no se puede deshacer',
    'This was already undone, by entry %{n}': 'Ya se deshizo, con la entrada %{n}',
    'Undo would overwrite a later change: %{changes}. Undo that first.':
      'Deshacer sobrescribiría un cambio posterior: %{changes}. Deshaga ese primero.',
  },
};
