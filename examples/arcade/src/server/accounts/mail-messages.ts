import type { LanguageCode } from '../../protocol.js';

/** No player's text goes into a mail: anyone can register someone else's address. */
export const resetMail: Record<LanguageCode, { subject: string; text: string }> = {
  es: {
    subject: 'Tu nueva contraseña de Recreo',
    text: 'Abre este enlace antes de una hora para elegir otra contraseña. Si no lo has pedido, ignora este mensaje.',
  },
  ca: {
    subject: 'La teva nova contrasenya de Recreo',
    text: "Obre aquest enllaç abans d'una hora per triar una altra contrasenya. Si no ho has demanat, ignora aquest missatge.",
  },
  en: {
    subject: 'Your new Recreo password',
    text: 'Open this link within an hour to choose another password. If you did not ask for it, ignore this message.',
  },
};
