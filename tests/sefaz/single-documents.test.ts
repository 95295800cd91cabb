import { formatAccessKey } from '@webgestor/core';
import { sefazContract } from '@webgestor/invoices/contract';
import { beforeEach, describe, expect, test } from 'vitest';
import { BRANCH, HEAD_OFFICE, item, receipt } from '../support/index.ts';
import { distributionReply, summaryOf } from '../support/sefaz.ts';
import { bought, startConnected } from './connected.ts';

let sefaz, network, api, inbox, standing, addressed, manifest, byKey, asked, fetchIn;

beforeEach(async () => {
  ({ sefaz, network, api, inbox, standing, addressed, manifest, byKey, asked, fetchIn } = await startConnected());
});

const known = async () => (await api(sefazContract.invoices, { ver: 'todas' })).total;

describe('a gap', () => {
  /** Adds invoices to the head office's sequence, and has the accountant's software read them first. */
  function readElsewhere(count) {
    const all = (sefaz.documents[HEAD_OFFICE.cnpj] ??= []);
    all.push(...Array.from({ length: count }, (_, index) => summaryOf(bought(all.length + index + 1))));
    sefaz.stateOf(HEAD_OFFICE.cnpj).place = all.length;
  }

  test('is shown, and filled from the newest at 15 an hour, which leaves 5 for keys', async () => {
    sefaz.documents[HEAD_OFFICE.cnpj] = [summaryOf(bought(1)), summaryOf(bought(2))];
    await fetchIn(0);
    readElsewhere(20);
    await fetchIn(62);
    expect(await standing()).toMatchObject({ faltam: 20, problema: expect.stringContaining('656') });
    await expect(byKey(bought(3).key)).rejects.toThrow(/bloqueou.*10\/03\/2026 14:03/);

    await fetchIn(124);
    expect([await standing(), await known()]).toMatchObject([{ faltam: 5, problema: null }, 17]);
    for (const number of [22, 21, 20, 19, 18]) await byKey(bought(number).key);
    await expect(byKey(bought(3).key)).rejects.toThrow(/20 buscas por hora.*10\/03\/2026 15:05/);

    await fetchIn(186);
    expect([await standing(), await known()]).toMatchObject([{ faltam: 0, problema: null }, 22]);
    expect(asked('nsu')).toEqual(Array.from({ length: 20 }, (_, index) => 22 - index));
    expect([asked(), sefaz.misuses]).toEqual([[0, 2, 22, 22], 1]);
  });

  test('is filled though the other software gets there first every hour', async () => {
    for (const minutes of [0, 62, 124]) {
      readElsewhere(2);
      await fetchIn(minutes);
    }
    expect([asked('nsu'), (await standing()).faltam, await known()]).toEqual([[2, 1, 4, 3], 2, 4]);
  });

  test('outlasts failures without holding up what is new, and passes over what SEFAZ no longer has', async () => {
    readElsewhere(3);
    sefaz.documents[HEAD_OFFICE.cnpj][1] = null;
    await fetchIn(0);
    sefaz.documents[HEAD_OFFICE.cnpj].push(bought(4).xml);
    sefaz.replies.push(500);
    await fetchIn(62);
    expect([(await standing()).faltam, await inbox()]).toEqual([3, 1]);
    sefaz.replies.push(distributionReply(656, 0, 0));
    await fetchIn(124);
    expect([await standing(), asked()]).toMatchObject([
      { faltam: 3, problema: expect.stringContaining('656') },
      [0, 3],
    ]);
    await fetchIn(186);
    expect([(await standing()).faltam, await known()]).toEqual([0, 3]);
  });

  test('is given up after 90 days, when SEFAZ has none of it', async () => {
    readElsewhere(3);
    await fetchIn(0);
    await fetchIn(91 * 24 * 60);
    expect([(await standing()).faltam, asked('nsu')]).toEqual([0, []]);
  });
});

describe('a key', () => {
  const note = bought(1);
  beforeEach(() => void sefaz.invoices.push(note));

  test('brings the summary, and after an event the XML, which is not asked for again', async () => {
    expect(await byKey(` ${formatAccessKey(note.key)}\n`)).toEqual({
      tem_xml: false,
      msg: 'Nota 1 de Distribuidora Horizonte: a SEFAZ entregou só o resumo. Manifeste-se para liberar o XML.',
    });
    expect(await addressed()).toMatchObject([{ chave: note.key, fantasia: 'Matriz' }]);
    await manifest(note, '210210');
    expect(await byKey(`NFe${note.key}`, 2)).toEqual({
      tem_xml: true,
      msg: 'Nota 1 de Distribuidora Horizonte recebida.',
    });
    expect((await byKey(note.key)).msg).toContain('já recebida');
    expect([await inbox(), sefaz.calls.length]).toEqual([1, 3]);
    await fetchIn(0);
    expect(asked()).toEqual([0]);
  });

  test('that is mistyped, of a receipt or for a store of others is refused without asking SEFAZ', async () => {
    for (const [chave, cause] of [
      [note.key.slice(1), 'esta tem 43'],
      [note.key.slice(0, 43) + ((Number(note.key[43]) + 1) % 10), 'Confira os dígitos'],
      [receipt(1, [item(1, 1, '1.00')]).key, 'não é de uma NF-e'],
    ])
      expect(await network.refusalOf(() => byKey(chave))).toMatchObject({
        field: 'chave',
        message: expect.stringContaining(cause),
      });
    for (const user of [await network.userWith('Compras', [2]), await network.userWith('Consulta')]) {
      const attempt = () => user.api(sefazContract.fetchByKey, { chave: note.key, filial_id: 1 });
      expect((await network.refusalOf(attempt)).status).toBe(403);
    }
    expect(sefaz.calls).toEqual([]);
  });

  test('that SEFAZ will not serve is refused by its cause', async () => {
    const [old, ofBranch] = [bought(2, { issuedAt: '2025-12-09T08:00:00-03:00' }), bought(3, { recipient: BRANCH })];
    sefaz.invoices.push(old, ofBranch);
    await expect(byKey(old.key)).rejects.toThrow('últimos 90 dias');
    await expect(byKey(ofBranch.key)).rejects.toThrow('não foi emitida para a loja escolhida');
    await expect(byKey(bought(4).key)).rejects.toThrow('não achou');
    sefaz.replies.push(distributionReply(138, 0, 0, [summaryOf(note, 3)]));
    await expect(byKey(note.key)).rejects.toThrow('cancelada');
    await byKey(ofBranch.key, 2);
    expect(await addressed('todas')).toMatchObject([{ fantasia: 'Filial Manaus' }]);
  });

  test('is asked for 20 times an hour at most, however many ask at once', async () => {
    const results = await Promise.allSettled(Array.from({ length: 23 }, () => byKey(note.key)));
    expect(results.flatMap(({ reason }) => reason?.status ?? [])).toEqual([429, 429, 429]);
    network.clock.pass(61);
    await byKey(note.key);
    expect([sefaz.calls.length, sefaz.misuses]).toEqual([21, 0]);
  });
});
