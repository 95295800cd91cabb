/** A number of things, as a message says it: `1 produto`, `1.200 produtos`. */
export function pluralise(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('pt-BR')} ${count === 1 ? one : many}`;
}
