import { field, type FieldErrors, register, REGISTER_ACTIONS, screen } from '@webgestor/contract';
import { z } from 'zod';

/** What a seller may do in the store's own system, which the panel only keeps and passes on. */
export const SELLER_ACCESS = {
  Geral: {
    acesso_adm: 'Administração',
    acesso_lojas: 'Acesso às lojas',
    acesso_remoto: 'Acesso remoto',
    acesso_parametros: 'Parâmetros',
    acesso_reajuste: 'Alterar estoque',
    acesso_venda: 'Efetuar vendas',
    acesso_consulta_vendas: 'Consultar vendas',
    acesso_desconto: 'Descontos extras',
    acesso_exclusao_item: 'Cancelar item da venda',
    acesso_exclusao_vendas: 'Excluir vendas',
    acesso_exclusao_notas: 'Excluir notas',
    acesso_desbloq: 'Desbloquear clientes',
    acesso_cdi: 'Inadimplentes (CDI)',
  },
  Cadastros: {
    acesso_fidelidade: 'Cartão fidelidade',
    acesso_cli: 'Clientes',
    acesso_controlados: 'Controlados',
    acesso_pedidos: 'Notas e pedidos',
    acesso_prod: 'Produtos',
  },
  Financeiro: {
    acesso_boletas: 'Baixar boletos',
    acesso_caixa: 'Caixa',
    acesso_contaspag: 'Contas a pagar',
    acesso_contasreceb: 'Contas a receber',
    acesso_estatisticas: 'Gráficos e estatísticas',
  },
  Relatórios: {
    acesso_relpag: 'Contas a pagar',
    acesso_relreceb: 'Contas a receber',
    acesso_relcomis: 'Comissões',
    acesso_relcaixa: 'Resumo de caixa',
  },
} as const;

type Groups = typeof SELLER_ACCESS;

export type SellerAccess = { [Group in keyof Groups]: keyof Groups[Group] }[keyof Groups];

export const ACCESS_FLAGS = Object.values(SELLER_ACCESS).flatMap((group) => Object.keys(group) as SellerAccess[]);

const optionalFlag = field.flag.optional();

export const sellers = register({
  screen: screen({
    name: 'Vendedores',
    title: 'Vendedores',
    path: 'vendedores',
    group: 'Cadastros',
    actions: REGISTER_ACTIONS,
    editors: ['Gerente'],
    viewers: [],
  }),
  table: 'vendedores',
  path: 'cadastros/vendedores/',
  noun: 'o vendedor',
  idField: 'vendedor_id',
  nameField: 'vendedor',
  scope: 'store',
  confidential: true,
  fields: {
    vendedor: field.requiredText(60),
    cpf: field.cpf,
    /** 0 is every store. */
    filial_id: field.whole(0),
    fator_comissao: field.percent,
    ativo: optionalFlag,
    adm: optionalFlag,
    /** Whether the seller has a Farmácia Popular password. */
    fp: optionalFlag,
    ...(Object.fromEntries(ACCESS_FLAGS.map((name) => [name, optionalFlag])) as Record<
      SellerAccess,
      typeof optionalFlag
    >),
  },
  derived: {
    loja: z.string(),
    /** Blank for a seller that a receipt named, until someone saves the form. */
    cpf: z.string(),
  },
  writeOnly: {
    senha: field.password.optional(),
    senha_fp: field.password.optional(),
    confirma_senha_fp: field.password.optional(),
  },
});

type Passwords = Pick<z.output<typeof sellers.input>, 'senha' | 'fp' | 'senha_fp' | 'confirma_senha_fp'>;

/** A blank password keeps the one that is stored, so `stored` tells which there are. */
export function sellerPasswordErrors(
  { senha, fp, senha_fp = '', confirma_senha_fp = senha_fp }: Passwords,
  stored: { fp?: boolean } | null,
): FieldErrors {
  return {
    ...(!stored && !senha && { senha: 'Campo SENHA é obrigatório.' }),
    ...(fp && !stored?.fp && !senha_fp && { senha_fp: 'Campo senha farmácia popular inválido.' }),
    ...(fp &&
      senha_fp !== confirma_senha_fp && { confirma_senha_fp: 'Campo confirma senha farmácia popular diferente.' }),
  };
}
