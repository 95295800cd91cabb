import { cleanMsRegistration, type FiscalItem, type Party, toGtin14 } from '@webgestor/core';
import { asRefusal, type OutputOf, refusal } from '@webgestor/platform/contract';
import { type Database, handleInSteps, type Runtime } from '@webgestor/platform/server';
import { type RawBuilder, sql } from 'kysely';
import { barcodeKey } from '../products/barcode-key.ts';
import { splitDescription } from '../products/split-description.ts';
import { lookUpRegistry } from './supplier-register.contract.ts';

declare module '@webgestor/platform/server' {
  interface Callbacks {
    /** The CMED list's price columns that hold at the head office. */
    cmedColumns(tx: Database): Promise<Record<'comum' | 'generico' | 'isento', string>>;
  }
}

type Found = OutputOf<typeof lookUpRegistry>['lista'];

/** Launched invoices have taught the catalogue their barcodes, so only the latest ones are worth reading through. */
const RECENT_INVOICES = 500;

async function latestInvoice(
  { database: tx, surroundings }: Runtime,
  test: RawBuilder<boolean>,
): Promise<{ issuer: Party; items: FiscalItem[] } | null> {
  const recent = tx.selectFrom('notas_recebidas').selectAll().orderBy('recebida_em', 'desc').limit(RECENT_INVOICES);
  const found = await tx.selectFrom(recent.as('n')).select('xml').where(test).limit(1).executeTakeFirst();
  const [reading] = found ? await surroundings.workshop('readXml', { files: [found.xml], checkSignatures: false }) : [];
  return reading?.ok && 'items' in reading.document ? reading.document : null;
}

/** A medicine as the CMED list has it, with its ceiling at the head office. */
async function listedMedicine(runtime: Runtime, ean: string): Promise<Found> {
  const rates = await runtime.callbacks.cmedColumns(runtime.database);
  const { rows } = await sql<Found[number] & { produto: string }>`
    select produto, apresentacao, substancia, laboratorio, registro as registroms, prod_lista,
      (select min(fornecedor_id) from fornecedores where forn_cnpj = m.cnpj) as fornecedor_id,
      pmc ->> case when isento_icms then ${rates.isento} when generico then ${rates.generico} else ${rates.comum} end as pmc
    from cmed_medicamentos m where gtins @> array[${barcodeKey(ean)}::text] order by (pmc ->> '18')::numeric limit 1`.execute(
    runtime.database,
  );
  return rows.map((row) => ({
    ...row,
    ean,
    produto: row.produto.slice(0, 50),
    apresentacao: row.apresentacao?.slice(0, 50),
  }));
}

async function invoicedProduct(runtime: Runtime, ean: string): Promise<Found> {
  const gtin = toGtin14(ean);
  const invoice =
    gtin &&
    (await latestInvoice(runtime, sql`position(${Buffer.from(`${gtin.replace(/^0+/, '')}<`)}::bytea in xml) > 0`));
  const item = invoice ? invoice.items.find(({ barcode }) => toGtin14(barcode ?? '') === gtin) : undefined;
  if (!item) return [];
  const { description, ncm, cest, registration, pmc } = item;
  return [
    { ean, ...splitDescription(description), ncm, cest, pmc, registroms: cleanMsRegistration(registration ?? '') },
  ];
}

/** The outside service has no state registration, so that comes from an invoice. So does the rest, when it is down. */
async function company(runtime: Runtime, cnpj: string): Promise<Found> {
  const issuer = (await latestInvoice(runtime, sql`emitente_cnpj = ${cnpj}`))?.issuer;
  try {
    const { razao_social, municipio, cep, ...address } = await runtime.surroundings.lookUps.company(cnpj);
    return [
      {
        ...address,
        fornecedor: razao_social,
        cidade: municipio,
        cep: cep && cep.replace(/\D/g, '').padStart(8, '0'),
        ie: issuer?.stateRegistration,
      },
    ];
  } catch (error) {
    if (!issuer || !asRefusal(error)) throw error;
    const { name, stateRegistration, street, number, district, city, uf, postalCode } = issuer;
    return [
      {
        fornecedor: name,
        ie: stateRegistration,
        logradouro: street,
        numero: number,
        bairro: district,
        cidade: city,
        uf,
        cep: postalCode,
      },
    ];
  }
}

export const registryRoute = handleInSteps(lookUpRegistry, async ({ funcao, cnpj, ean }, { runtime }) => {
  if (funcao === 'infoProd' && ean) {
    // The list has no tax classification, which only an invoice tells.
    const found = [...(await invoicedProduct(runtime, ean)), ...(await listedMedicine(runtime, ean))];
    return { lista: found.length > 0 ? [{ ...found[0], ...found[1] }] : [] };
  }
  if (funcao === 'infoFornecedor' && cnpj) return { lista: await company(runtime, cnpj) };
  const missing = funcao === 'infoProd' ? 'ean' : 'cnpj';
  throw refusal('invalid-input', `Preenchimento obrigatório (${missing})`, { field: missing });
});
