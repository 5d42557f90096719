import app from '../../app/texts.ru';
import auth from '../../features/auth/texts.ru';
import ui from '../../ui/texts.ru';
import words from '../words/signIn.ru';

export default [app, auth, ui, words];
