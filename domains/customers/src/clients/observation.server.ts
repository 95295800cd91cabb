import sanitizeHtml from 'sanitize-html';

const ALLOWED_TAGS = ['p', 'br', 'strong', 'b', 'em', 'i', 'u', 's', 'ul', 'ol', 'li'];

const ESCAPED: Record<string, string> = { '&lt;': '<', '&gt;': '>', '&quot;': '"', '&amp;': '&' };

/** Rich text with nothing in it that could run or load, and the same as plain text. Both are null when it is blank. */
export function cleanObservation(html: string): { cli_observacao: string | null; cli_observacao_limpo: string | null } {
  const safe = sanitizeHtml(html, { allowedTags: ALLOWED_TAGS, allowedAttributes: {} });
  const plain = safe
    .replace(/<li>(<p>)?/g, '• ')
    .replace(/(<\/p>)?<\/li>|<\/p>|<br \/>/g, '\n')
    .replace(/<[^>]*>/g, '')
    .replace(/&(lt|gt|quot|amp);/g, (entity) => ESCAPED[entity]!)
    .trim();
  return { cli_observacao: plain ? safe : null, cli_observacao_limpo: plain || null };
}
