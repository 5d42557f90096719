export default {
  auth: {
    tagline: 'Live casino back office',
    signIn: 'Sign In',
    backToLogin: 'Back to login',
    required: 'The %{field} field is required',
    show: 'Show',
    hide: 'Hide',
    fields: {
      username: 'Username',
      password: 'Password',
      currentPassword: 'Current password',
      newPassword: 'New password',
      newPasswordConfirm: 'Password confirmation',
      email: 'Email',
      otp: 'Confirmation code',
    },
    hints: {
      newPassword:
        'At least 8 characters, with a capital, a lowercase letter, a number and a special character.',
    },
    login: {
      title: 'Sign in',
      intro: 'Enter your username and password.',
      forgot: 'Forgot password?',
      quickFill: 'Fill in the demo login',
    },
    change: {
      title: 'Set a new password',
      intro: 'You must change your password before you continue.',
      submit: 'Update Password',
      done: 'Password successfully updated',
    },
    confirm: {
      title: 'Check your e-mail',
      intro: 'We have sent a confirmation code to your e-mail address.',
      submit: 'Confirm',
      resend: 'Send a new code',
      resent: 'A new code has been sent',
    },
    forgot: {
      title: 'Forgot password?',
      intro: 'We will e-mail you a link to set a new one.',
      submit: 'Request new password',
      sent: 'Recovery link has been sent to your email. Follow instructions to set a new password.',
    },
    ended: {
      idle: 'You were logged out because you were inactive. Sign in again.',
      expired: 'Your session has ended. Sign in again.',
    },
    idle: {
      title: 'Are you still there?',
      text: 'You will be logged out in %{smart_count} second. |||| You will be logged out in %{smart_count} seconds.',
      stay: 'Stay signed in',
      logOut: 'Log out',
    },
  },
};
