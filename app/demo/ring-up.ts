import { addPercent, type Decimal, decimal, STORE_CREDIT, sum } from '@webgestor/core';
import { type ChainProduct, sendsOnlyXml } from './chain.ts';
import type { Counter } from './counters.ts';
import { type Random, weighted } from './random.ts';

export const CASH = '01';

const drawLineCount = weighted([1, 2, 3, 4, 6], (count) => 1 / count ** 1.2);
const drawPayment = weighted(['17', '04', '03', CASH], (_code, index) => 5 - index);

export type DrawProduct = (random: Random) => ChainProduct;

/** How a product is drawn, and the most that the till charges for it. */
export interface Shelves {
  draw: DrawProduct;
  priceOf: (product: ChainProduct) => Decimal;
}

function drawLine(random: Random, { draw, priceOf }: Shelves, subsidised: boolean) {
  const product = draw(random);
  const { produto_id, range } = product;
  const asked = priceOf(product);
  const price = asked.gt(product.price) ? asked : product.price;
  const quantity = random.chance(0.82) ? 1 : random.between(2, 3);
  const discount = range.monitored ? random.pick(['0', '-5', '-10', '-15']) : random.pick(['0', '0', '0', '-5']);
  const [discounted, offered] = [addPercent(price.times(quantity), discount), asked.times(quantity)];
  const net = discounted.lt(offered) ? discounted : offered;
  const line = {
    produto_id,
    cfop: '5405',
    itemvend_quant: String(quantity),
    itemvend_prtabela: price.toFixed(2),
    itemvend_total: net.toFixed(2),
    subsidio: subsidised ? addPercent(net, random.pick(['0', '0', '-10'])).toFixed(2) : '0',
  };
  return { product, line };
}

function drawBuyer(counter: Counter, random: Random, subsidised: boolean) {
  const { clients } = counter;
  if (clients.length === 0 || !random.chance(0.25)) return { forma: drawPayment(random) };
  const { cliente_id, convenio_id } = random.pick(clients);
  if (subsidised || sendsOnlyXml(counter) || !random.chance(0.35)) return { cliente_id, forma: drawPayment(random) };
  return { cliente_id, convenio_id, forma: STORE_CREDIT, parcelas: !convenio_id && random.chance(0.3) ? 3 : null };
}

type Card = Partial<{ bandeira: string; autorizacao: string; parcelas: number }>;

/** What the terminal says of a card. A large purchase on credit goes in instalments. */
function cardFor(forma: string, amount: Decimal, productId: number): Card {
  if (forma !== '03' && forma !== '04') return {};
  const number = (amount.times(100).toNumber() * 7919 + productId * 104_729) % 900_000;
  const parcelas = forma === '03' && amount.gt(150) ? 2 + (number % 2) : 1;
  return { bandeira: ['01', '02', '02', '01', '06'][number % 5], autorizacao: String(100_000 + number), parcelas };
}

export interface Basket {
  cliente_id?: number;
  frete: string;
  pbm: { programa: string; autorizacao: string } | null;
  item: ReturnType<typeof drawLine>['line'][];
  fpagtos: ({ forma: string; valor: string } & Card)[];
  [field: string]: unknown;
}

/** What one customer buys and how they pay, in the store API's fields. Farmácia Popular pays most of a `subsidised` sale. */
export function ringUp(
  counter: Counter,
  random: Random,
  shelves: Shelves,
  subsidised: boolean,
): { basket: Basket; products: ChainProduct[] } {
  const drawn = Array.from({ length: drawLineCount(random) }, () => drawLine(random, shelves, subsidised));
  const item = drawn.map(({ line }) => line);
  const delivered = !subsidised && random.chance(0.1);
  const frete = delivered ? random.pick(['0', '5.00', '8.00']) : '0';
  const { forma, ...buyer } = drawBuyer(counter, random, subsidised);
  const pbm =
    !subsidised && random.chance(0.02)
      ? { programa: 'Programa Exemplo', autorizacao: String(random.between(100_000, 999_999)) }
      : null;
  if (pbm && forma !== STORE_CREDIT)
    for (const line of item) line.subsidio = addPercent(line.itemvend_total, '-60').toFixed(2);
  const owed = sum(item.map(({ itemvend_total, subsidio }) => decimal(itemvend_total).minus(subsidio))).plus(frete);
  const basket = {
    ...buyer,
    item,
    frete,
    fpagtos: owed.isZero() ? [] : [{ forma, valor: owed.toFixed(2), ...cardFor(forma, owed, item[0]!.produto_id) }],
    delivery: delivered ? 'S' : 'N',
    farmacia_popular: subsidised ? 'S' : 'N',
    pbm,
  };
  return { basket, products: drawn.map(({ product }) => product) };
}
