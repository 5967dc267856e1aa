import { createTransport } from 'nodemailer';
import type { Logger } from 'pino';
import { LANGUAGES } from '../../protocol.js';
import type { Config } from '../config.js';
import { resetMail } from './mail-messages.js';

export type SendReset = (email: string, link: string, language: string) => void;

/** A password is sent only after STARTTLS, unless the URL itself says `requireTLS=false`. */
function withTls(smtpUrl: string): string {
  const url = new URL(smtpUrl);
  if (url.password && !url.searchParams.has('requireTLS'))
    url.searchParams.set('requireTLS', 'true');
  return url.href;
}

/**
 * Gives `null` on a site with no mail. Nobody waits for a mail to go, or the delay would tell which
 * addresses have an account.
 */
export function resetSender({ SMTP_URL, MAIL_FROM }: Config, log: Logger): SendReset | null {
  if (!SMTP_URL) return null;
  const transport = createTransport(withTls(SMTP_URL));
  return (address, link, language) => {
    const { subject, text } =
      resetMail[LANGUAGES.find((code) => language.startsWith(code)) ?? 'es'];
    transport
      .sendMail({
        from: MAIL_FROM,
        to: { name: '', address },
        subject,
        text: `${text}\n\n${link}\n`,
      })
      .catch((err: unknown) => log.error({ err }, 'mail not sent'));
  };
}
