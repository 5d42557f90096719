export default {
  'text.sentences': '%{sentences}',
  'text.stopped': '%{sentence}.',
  'text.more': 'Y %{count} más',
  'input.fields': '%{errors}',
  'input.invalid': 'Los datos no son válidos',
  words: {
    Username: 'Usuario',
    Password: 'Contraseña',
    'Password confirmation': 'Confirmación de la contraseña',
    'The %{field} field is required': 'El campo «%{field}» es obligatorio',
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
    // Calls that fail
    'The server could not be reached. Check your connection and try again.':
      'No se pudo conectar con el servidor. Compruebe su conexión e inténtelo de nuevo.',
    'The server did not answer with JSON. Check "apiUrl" in config.json.':
      'El servidor no respondió con JSON. Compruebe "apiUrl" en config.json.',
    'The request failed (HTTP %{n}).': 'La solicitud falló (HTTP %{n}).',
    'Something went wrong in the console. Reload the page and try again.':
      'Algo falló en la consola. Recargue la página e inténtelo de nuevo.',
    'It may have been done all the same': 'Puede que se haya hecho igualmente',
    'No answer came, but it may have been done': 'No hubo respuesta, pero puede haberse hecho',
    'The server did not answer in time.': 'El servidor no respondió a tiempo.',
    'The server did not answer in time. It may or may not have been done.':
      'El servidor no respondió a tiempo. Puede haberse hecho o no.',
    'The server gave an answer that makes no sense.':
      'El servidor dio una respuesta incomprensible.',
    'The e-mail could not be sent. Ask an Admin to check the mail server.':
      'No se pudo enviar el correo. Pida a un administrador que revise el servidor de correo.',
    'The server failed; see its log for request %{id}':
      'El servidor falló; busque la solicitud %{id} en su registro',
    'Your sign-in has ended': 'Su sesión ha terminado',
  },
};
