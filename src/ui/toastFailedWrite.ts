import { messageOf } from '../../core/values';
import { isUnanswered } from '../api/http';
import { inOwnWords } from '../i18n/language';
import { toast } from './toast';

const MAY_BE_DONE = 'No answer came, but it may have been done';

/** Shows why a write failed. Without an answer it may not have, so `title` gives way to a warning. */
export const toastFailedWrite = (error: unknown, title?: string, text = messageOf(error)) =>
  toast.error(text, { title: isUnanswered(error) ? inOwnWords(MAY_BE_DONE) : title });
