export function fullName({ produto, apresentacao }: { produto: string; apresentacao?: string | null }): string {
  return apresentacao ? `${produto} ${apresentacao}` : produto;
}
