import { lazy } from 'react';
import type { View } from '../../../src/crud/inputs/InputProps';
import { asText } from '../../values';
import { Text, textView } from '../text/view';
import { formatTime } from './kind';

const Input = lazy(() => import('./DateInput'));

export const dateView: View = { Input, Cell: textView.Cell };

export const dateTimeView: View = {
  Input,
  Cell: ({ value }) => <Text>{formatTime(asText(value))}</Text>,
};
