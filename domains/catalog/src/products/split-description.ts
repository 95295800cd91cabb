const MAX_NAME_LENGTH = 50;

/** Documents describe a product in up to 120 characters. What the name cannot hold goes on in the presentation. */
export function splitDescription(description: string): { produto: string; apresentacao: string | null } {
  const text = description.replace(/\s+/g, ' ').trim();
  if (text.length <= MAX_NAME_LENGTH) return { produto: text, apresentacao: null };
  const space = text.lastIndexOf(' ', MAX_NAME_LENGTH);
  const cut = space > 0 ? space : MAX_NAME_LENGTH;
  return { produto: text.slice(0, cut), apresentacao: text.slice(cut).trim().slice(0, MAX_NAME_LENGTH) };
}
