import { TABLE_ACTIVE_MOD } from '../../../domain/activeMod';
import type { InputProps } from '../../crud/inputs/InputProps';
import { PresetCheckbox } from '../../crud/inputs/jsonKeys';

export default function ActiveModInput(props: InputProps) {
  return <PresetCheckbox {...props} preset={TABLE_ACTIVE_MOD} />;
}
