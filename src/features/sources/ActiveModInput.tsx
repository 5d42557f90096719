import { SOURCE_ACTIVE_MOD } from '../../../domain/activeMod';
import type { InputProps } from '../../crud/inputs/InputProps';
import { PresetCheckbox } from '../../crud/inputs/jsonKeys';

export default function ActiveModInput(props: InputProps) {
  return <PresetCheckbox {...props} preset={SOURCE_ACTIVE_MOD} />;
}
