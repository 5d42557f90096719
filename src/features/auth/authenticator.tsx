import { QRCodeSVG } from 'qrcode.react';
import { useTranslate } from 'react-admin';
import type { Enrolment } from '../../../core/wire';
import { saveFile } from '../../api/download';
import { PlainButton } from '../../ui/PlainButton';
import { useCopy } from '../../ui/useCopy';
import styles from './authenticator.module.css';

const inFours = (secret: string) => secret.match(/.{1,4}/g)?.join(' ');

/** A new secret, to scan or to type. Scanners need black on white and the margin, in dark mode too. */
export function EnrolmentKey({ uri, secret }: Enrolment) {
  const translate = useTranslate();
  return (
    <div className={styles.key}>
      <p>{translate('auth.enrol.scan')}</p>
      <QRCodeSVG
        value={uri}
        size={196}
        marginSize={4}
        aria-label={translate('auth.enrol.picture')}
      />
      <p>
        {translate('auth.enrol.key')} <code translate="no">{inFours(secret)}</code>
      </p>
    </div>
  );
}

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
