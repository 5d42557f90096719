import { fold } from '../../core/values';

/**
 * An export has the words of its user's language, and the server has no translations. A test holds
 * these to the console's.
 */
export const TRANSLATED: Record<string, [es: string, ja: string, ru: string]> = {
  Code: ['Código', 'コード', 'Код'],
  Symbol: ['Símbolo', 'シンボル', 'Символ'],
  Currency: ['Moneda', '通貨', 'Валюта'],
  Name: ['Nombre', '名前', 'Название'],
  'Full name': ['Nombre completo', '正式名称', 'Полное название'],
  'In Euro': ['En euros', 'ユーロ換算', 'В евро'],
  'Last Update': ['Última actualización', '最終更新', 'Обновлено'],
  'Fraction Digits': ['Decimales', '小数桁数', 'Знаков после запятой'],
  'Base currency': ['Moneda base', '基準通貨', 'Базовая валюта'],
  'Base Symbol': ['Símbolo base', '基準シンボル', 'Базовый символ'],
  Number: ['Número', '番号', 'Номер'],
  Type: ['Tipo', '種類', 'Тип'],
  Crypto: ['Cripto', '暗号資産', 'Крипто'],
  Fiat: ['Fiat', '法定通貨', 'Фиат'],
  'Update Type': ['Actualización', '更新方法', 'Обновление'],
  Manual: ['Manual', '手動', 'Вручную'],
  Auto: ['Automática', '自動', 'Авто'],
  Multiplier: ['Multiplicador', '倍率', 'Множитель'],
};

const ENGLISH = new Map(
  Object.entries(TRANSLATED).flatMap(([english, words]) =>
    words.map((word) => [fold(word), english] as const),
  ),
);

export const englishLabel = (word: string): string => ENGLISH.get(fold(word.trim())) ?? word;
