import app from '../../app/texts.ru';
import auth from '../../features/auth/texts.ru';
import welcome from '../../features/welcome/texts.ru';
import ui from '../../ui/texts.ru';
import words from '../words/signIn.ru';

export default [app, auth, welcome, ui, words];
