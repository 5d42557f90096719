import app from '../../app/texts.es';
import auth from '../../features/auth/texts.es';
import ui from '../../ui/texts.es';
import words from '../words/signIn.es';

export default [app, auth, ui, words];
