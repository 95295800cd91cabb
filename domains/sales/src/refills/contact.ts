import { formatPhone, mobileNumber } from '@webgestor/core';
import { wholeMobile } from '@webgestor/customers/contract';
import type { Refill } from './refills.contract.ts';

export interface Reachable extends Record<'cli_celular' | 'ddd_celular' | 'cli_telefone' | 'cli_email', string | null> {
  cliente: string;
  avisos_sms: boolean;
  avisos_email: boolean;
}

/** Others may read a phone's screen, so the message names no medicine and no treatment. */
function messageTo(name: string, sender: string): string {
  const [first = ''] = name.trim().split(/\s+/);
  const greeted = first.toLowerCase().replace(/^./u, (initial) => initial.toUpperCase());
  return `Olá, ${greeted}! Aqui é da ${sender}. Pode estar na hora de repor um item que você compra conosco. Quer que a gente deixe separado? Se preferir não receber estes avisos, é só responder.`;
}

/** The best of the channels that a client agreed to: WhatsApp, then e-mail, then a phone that can only be called. */
export function contactOf(client: Reachable, sender: string): Pick<Refill, 'contato' | 'link'> {
  const text = encodeURIComponent(messageTo(client.cliente, sender));
  const phones = client.avisos_sms ? [wholeMobile(client), client.cli_telefone].flatMap((phone) => phone ?? []) : [];
  const mobile = phones.map(mobileNumber).find(Boolean);
  if (mobile) return { contato: formatPhone(mobile), link: `https://wa.me/55${mobile}?text=${text}` };
  if (client.avisos_email && client.cli_email) {
    const address = encodeURIComponent(client.cli_email).replace('%40', '@');
    return { contato: client.cli_email, link: `mailto:${address}?subject=Lembrete&body=${text}` };
  }
  return { contato: phones.map(formatPhone).join(', ') || null, link: null };
}
