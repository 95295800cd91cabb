export interface State {
  uf: string;
  name: string;
  /** IBGE's code, which opens an access key. */
  code: string;
  /** The capital's zone. */
  timeZone: string;
}

// Stryker disable StringLiteral: a table of facts, which a test could only repeat.
export const STATES: readonly State[] = (
  [
    ['AC', 'Acre', '12', 'Rio_Branco'],
    ['AL', 'Alagoas', '27', 'Maceio'],
    ['AM', 'Amazonas', '13', 'Manaus'],
    ['AP', 'Amapá', '16', 'Belem'],
    ['BA', 'Bahia', '29', 'Bahia'],
    ['CE', 'Ceará', '23', 'Fortaleza'],
    ['DF', 'Distrito Federal', '53', 'Sao_Paulo'],
    ['ES', 'Espírito Santo', '32', 'Sao_Paulo'],
    ['GO', 'Goiás', '52', 'Sao_Paulo'],
    ['MA', 'Maranhão', '21', 'Fortaleza'],
    ['MG', 'Minas Gerais', '31', 'Sao_Paulo'],
    ['MS', 'Mato Grosso do Sul', '50', 'Campo_Grande'],
    ['MT', 'Mato Grosso', '51', 'Cuiaba'],
    ['PA', 'Pará', '15', 'Belem'],
    ['PB', 'Paraíba', '25', 'Fortaleza'],
    ['PE', 'Pernambuco', '26', 'Recife'],
    ['PI', 'Piauí', '22', 'Fortaleza'],
    ['PR', 'Paraná', '41', 'Sao_Paulo'],
    ['RJ', 'Rio de Janeiro', '33', 'Sao_Paulo'],
    ['RN', 'Rio Grande do Norte', '24', 'Fortaleza'],
    ['RO', 'Rondônia', '11', 'Porto_Velho'],
    ['RR', 'Roraima', '14', 'Boa_Vista'],
    ['RS', 'Rio Grande do Sul', '43', 'Sao_Paulo'],
    ['SC', 'Santa Catarina', '42', 'Sao_Paulo'],
    ['SE', 'Sergipe', '28', 'Maceio'],
    ['SP', 'São Paulo', '35', 'Sao_Paulo'],
    ['TO', 'Tocantins', '17', 'Araguaina'],
  ] as const
).map(([uf, name, code, city]) => ({ uf, name, code, timeZone: `America/${city}` }));

/** Finds a state by its two letters. Some older systems write Ceará as `CA`. */
export function findState(uf: string): State | null {
  const letters = uf.trim().toUpperCase();
  return STATES.find((state) => state.uf === (letters === 'CA' ? 'CE' : letters)) ?? null;
}
