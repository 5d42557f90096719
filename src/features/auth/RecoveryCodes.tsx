import { useTranslate } from 'react-admin';
import { saveFile } from '../../api/download';
import { PlainButton } from '../../ui/PlainButton';
import { useCopy } from '../../ui/useCopy';
import styles from './authenticator.module.css';

export function RecoveryCodes({ codes, username }: { codes: string[]; username: string }) {
  const translate = useTranslate();
  const copy = useCopy();
  const lines = codes.join('\n');
  const download = () => {
    const heading = translate('auth.recovery.file', { username, host: location.host });
    const content = new Blob([`${heading}\n\n${lines}\n`], { type: 'text/plain' });
    saveFile('pitboss-recovery-codes.txt', content);
  };
  return (
    <>
      <ul aria-label={translate('auth.recovery.list')} translate="no" className={styles.codes}>
        {codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
      <div className={styles.actions}>
        <PlainButton secondary onClick={(event) => copy(lines, event.currentTarget)}>
          {translate('auth.recovery.copy')}
        </PlainButton>
        <PlainButton secondary onClick={download}>
          {translate('auth.recovery.download')}
        </PlainButton>
      </div>
    </>
  );
}
