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
