/** `1932345678` as `(19) 3234-5678`. */
export function formatPhone(digits: string): string {
  return digits.replace(/^(\d\d)(\d{8,9})$/, '($1) $2').replace(/(\d{4})(\d{4})$/, '$1-$2');
}

/** A store may send the area code apart. */
export function wholeMobile({
  cli_celular,
  ddd_celular,
}: {
  cli_celular?: string | null;
  ddd_celular?: string | null;
}): string | null {
  return cli_celular ? `${cli_celular.length < 10 ? (ddd_celular ?? '') : ''}${cli_celular}` : null;
}
