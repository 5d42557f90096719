import type { View } from '../../../src/crud/inputs/InputProps';
import { textView } from '../text/view';

export const numberView: View = textView;
