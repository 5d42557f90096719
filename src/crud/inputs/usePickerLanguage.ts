import { esES, jaJP, ruRU } from '@mui/x-date-pickers/locales';
import 'dayjs/locale/es';
import 'dayjs/locale/ja';
import 'dayjs/locale/ru';
import { useI18nProvider } from 'react-admin';

const PICKER_TEXTS: Partial<Record<string, typeof esES>> = { es: esES, ja: jaJP, ru: ruRU };

/** The calendar's words. Dates are written year first in every language. */
export function usePickerLanguage() {
  const locale = useI18nProvider().getLocale();
  const texts = PICKER_TEXTS[locale]?.components.MuiLocalizationProvider.defaultProps;
  return texts && { ...texts, adapterLocale: locale };
}
