import type { ReactNode } from 'react';
import type { RecordProps } from '../../../crud/entity';
import { Modal } from '../../../ui/LargeDialog';
import { useLimitName } from '../options';
import { SettingsTree } from '../SettingsTree';

type Props = RecordProps & { notice: ReactNode; onClose: () => void };

export default function PastLimit({ record, notice, onClose }: Props) {
  return (
    <Modal title={useLimitName(record) ?? ''} width={880} onClose={onClose}>
      {notice}
      <SettingsTree settings={record.settings as unknown} />
    </Modal>
  );
}
