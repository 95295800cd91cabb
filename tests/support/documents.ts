import { cancellationXml, keyOf, noteXml, voidingXml } from '@webgestor/app/demo';
import { completeGtin, completeTaxId } from '@webgestor/core';

export const HEAD_OFFICE = {
  cnpj: completeTaxId('112223330001'),
  name: 'Farmácia Modelo Ltda',
  tradeName: 'Matriz',
  uf: 'SP',
  city: 'Santos',
};
export const BRANCH = {
  cnpj: completeTaxId('112223330002'),
  name: 'Farmácia Modelo Ltda',
  tradeName: 'Filial Manaus',
  uf: 'AM',
  city: 'Manaus',
};
export const SUPPLIER = {
  cnpj: completeTaxId('445556660001'),
  name: 'Distribuidora Horizonte',
  uf: 'SP',
  city: 'Bauru',
};
export const STRANGER = {
  cnpj: completeTaxId('778889990001'),
  name: 'Drogaria Alheia Ltda',
  uf: 'MG',
  city: 'Uberaba',
};

export const ADMINISTRATOR = { cpf: completeTaxId('111444777'), senha: 'senha de teste' };

export const barcode = (product) => completeGtin(`789${String(product).padStart(9, '0')}`);

/** A line of product number `product`. */
export function item(product, quantity, unitPrice, more = {}) {
  return {
    code: `P${product}`,
    description: `PRODUTO ${product}`,
    barcode: barcode(product),
    quantity: String(quantity),
    unitPrice,
    ...more,
  };
}

export function xmlFile(name, xml) {
  const bytes = new Uint8Array(Buffer.from(xml));
  return { name, xml, bytes, size: bytes.length, read: () => bytes };
}

function noteFile(name, note) {
  return { ...xmlFile(name, noteXml(note)), key: keyOf(note) };
}

export function invoice(number, items, more = {}) {
  return noteFile(`nota-${number}.xml`, {
    model: '55',
    number,
    issuedAt: '2026-03-02T08:00:00-03:00',
    issuer: SUPPLIER,
    recipient: HEAD_OFFICE,
    items,
    ...more,
  });
}

export function receipt(number, items, more = {}) {
  return noteFile(`cupom-${number}.xml`, {
    model: '65',
    number,
    issuedAt: '2026-03-10T09:00:00-03:00',
    issuer: HEAD_OFFICE,
    items,
    ...more,
  });
}

export function cancellation({ key, name }, options) {
  return xmlFile(`cancela-${name}`, cancellationXml(key, options));
}

/** An inutilização of the head office's NFC-e numbers. */
export function voiding(from, to, more = {}) {
  const xml = voidingXml({ issuer: HEAD_OFFICE, from, to, at: '2026-03-10T11:00:00-03:00', ...more });
  return xmlFile(`inutiliza-${from}.xml`, xml);
}
