import app from '../../app/texts.ja';
import auth from '../../features/auth/texts.ja';
import ui from '../../ui/texts.ja';
import words from '../words/signIn.ja';

export default [app, auth, ui, words];
