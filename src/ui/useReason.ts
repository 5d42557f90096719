import { useState } from 'react';
import type { ReasonProps } from './ReasonField';

/** What a dialog keeps of its reason, in the shape that the reason's field takes. */
export function useReason(): ReasonProps {
  const [value, onChange] = useState('');
  return { value, onChange };
}
