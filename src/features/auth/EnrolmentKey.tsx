import { QRCodeSVG } from 'qrcode.react';
import { useTranslate } from 'react-admin';
import type { Enrolment } from '../../../core/account';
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
