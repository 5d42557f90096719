import { lazy } from 'react';
import type { View } from '../../../src/crud/inputs/InputProps';
import { asText } from '../../values';
import { textView } from '../text/view';
import { formatTime } from './kind';

const Input = lazy(() => import('./DateInput'));

export const dateView: View = { Input, Cell: textView.Cell };

export const dateTimeView: View = { Input, Cell: ({ value }) => formatTime(asText(value)) };
