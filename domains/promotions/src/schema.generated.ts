// Generated from this package's migrations by `npm run schema`.
import type { ColumnType } from "kysely";

type Generated<T> = T extends ColumnType<infer S, infer I, infer U>
  ? ColumnType<S, I | undefined, U>
  : ColumnType<T, T | undefined, T>;

interface Campanhas {
  ativo: boolean;
  campanha: string;
  campanha_id: Generated<number>;
  data_encerramento: string;
  domingo: boolean;
  horario_fim: string;
  horario_inicio: string;
  quarta: boolean;
  quinta: boolean;
  sabado: boolean;
  segunda: boolean;
  sexta: boolean;
  terca: boolean;
  versao: Generated<number>;
}

interface ItensCampanha {
  ativo: Generated<boolean>;
  campanha_id: number;
  campanha_itens_id: Generated<number>;
  filial_id: number;
  produto_id: number;
  valor: string;
}

interface ItensKit {
  ativo: Generated<boolean>;
  desconto: string;
  filial_id: number;
  kit_id: number;
  produto_id: number;
  quantidade: number;
  valor: string;
}

interface Kits {
  kit_ativo: boolean;
  kit_id: Generated<number>;
  kit_nome: string;
  kit_saldo: number;
  versao: Generated<number>;
}

interface KitsVendidos {
  kit_id: number;
  quantidade: number;
  venda_id: number;
}

interface Ofertas {
  dias: boolean[];
  filial_id: number;
  horario_fim: string;
  horario_inicio: string;
  inicio: string | null;
  nome: string;
  oferta_id: number;
  preco: string;
  produto_id: number;
  regra: string;
  termino: string;
}

interface TabloideLojas {
  filial_id: number;
  tabloid_id: number;
}

interface TabloideProdutos {
  preco_tabloid: string;
  produto_id: number;
  tabloid_id: number;
}

interface Tabloides {
  ativo: Generated<boolean>;
  data_cadastro: string;
  estado: string;
  inicio_promocao: string;
  tabloid: string;
  tabloid_id: Generated<number>;
  termino_promocao: string;
  versao: Generated<number>;
}

export interface DB {
  campanhas: Campanhas;
  itens_campanha: ItensCampanha;
  itens_kit: ItensKit;
  kits: Kits;
  kits_vendidos: KitsVendidos;
  ofertas: Ofertas;
  tabloide_lojas: TabloideLojas;
  tabloide_produtos: TabloideProdutos;
  tabloides: Tabloides;
}

declare module '@webgestor/contract' {
  interface Schema extends DB {}
}
