import { Readable } from 'node:stream';
import { API_PREFIX, notFound, refusal } from '@webgestor/contract';
import { formatInstant, formatMonth, monthOf } from '@webgestor/core';
import {
  type Area,
  audit,
  browse,
  type Call,
  digest,
  every,
  handle,
  handleBrowsing,
  handleDownload,
  handleInSteps,
  isPublic,
  type Job,
  newToken,
  type Surroundings,
  transact,
  type Work,
} from '@webgestor/server';
import { accountant } from '@webgestor/stores/contract';
import { operator, type Store } from '@webgestor/stores/server';
import { uniq } from 'es-toolkit';
import { companiesOf, requireCompany } from '../companies/find-companies.server.ts';
import { chosenMonths } from '../months.server.ts';
import { monthPackage } from './month-package.server.ts';
import { LINK_DAYS, monthContract, monthScreen } from './month.contract.ts';
import { type MonthSurvey, storesOf, surveyForPackage, surveyMonth } from './survey-month.server.ts';

const OWN_LINK_MS = 10 * 60_000;
const MAILED_LINK_MS = LINK_DAYS * 86_400_000;

function accountantsOf(stores: readonly Store[]): string[] {
  return uniq(stores.flatMap(({ contador }) => accountant.parse(contador).email?.toLowerCase() ?? []));
}

function obstacleToMail(surroundings: Surroundings, stores: readonly Store[]): string | null {
  const byHand = 'Baixe o pacote e envie-o você mesmo.';
  if (!surroundings.mailer) return `Este servidor não envia e-mail (falta configurar SMTP_URL). ${byHand}`;
  if (!isPublic(surroundings))
    return `Este servidor não tem um endereço que o contador alcance (falta configurar WEBGESTOR_PUBLIC_URL). ${byHand}`;
  return accountantsOf(stores).length > 0
    ? null
    : 'Informe o e-mail do contador no cadastro da loja, em Dados do contador.';
}

const companies = handle(monthContract.companies, async (_input, work) => {
  const lista = await companiesOf(work);
  const { de, ate, today } = await chosenMonths(work, work.actor.storeIds, {}, { usual: 2, most: 2 });
  return { lista, mes: ate < monthOf(today) ? ate : de };
});

const overview = handleBrowsing(monthContract.overview, async ({ raiz, mes }, work) => {
  const { stores, revenue } = await surveyMonth(work, await requireCompany(work, raiz), mes);
  const envios = await work.tx
    .selectFrom('links_do_mes')
    .select((row) => [row.ref('email').$notNull().as('email'), 'criado_em', 'expira_em'])
    .where((row) => row.and({ raiz, mes }))
    .where('email', 'is not', null)
    .orderBy('criado_em', 'desc')
    .limit(10)
    .execute();
  const impedimento = obstacleToMail(work.surroundings, stores);
  return { lojas: stores, receita: revenue, contadores: accountantsOf(stores), impedimento, envios };
});

function requireMonth(
  { runtime, actor }: Pick<Call, 'runtime' | 'actor'>,
  raiz: string,
  mes: string,
): Promise<MonthSurvey> {
  return browse(
    runtime,
    actor,
    async (work) => (await surveyForPackage(work, [await requireCompany(work, raiz)], mes))[0]!,
  );
}

const fileName = ({ company, month }: MonthSurvey): string => `contabilidade-${company.raiz}-${month}.zip`;

const pathOf = (survey: MonthSurvey, token: string): string => `${API_PREFIX}arquivos/mes/${token}/${fileName(survey)}`;

async function keepLink(work: Work, { company, month }: MonthSurvey, token: string, expira_em: Date, email?: string) {
  await work.tx
    .insertInto('links_do_mes')
    .values({ token_hash: digest(token), raiz: company.raiz, mes: month, email, criado_em: work.now, expira_em })
    .execute();
  await audit(work, {
    action: email ? 'enviar' : 'baixar',
    entity: 'links_do_mes',
    description: `${company.razao_social}, ${formatMonth(month)}${email ? `, para ${email}` : ''}`,
  });
}

const link = handleInSteps(monthContract.link, async ({ raiz, mes }, call) => {
  const [survey, token] = [await requireMonth(call, raiz, mes), newToken()];
  await transact(call.runtime, call.actor, (work) =>
    keepLink(work, survey, token, new Date(work.now.getTime() + OWN_LINK_MS)),
  );
  return { path: pathOf(survey, token) };
});

/** A link is only kept once the mail server has taken its mail, so no record says that it went when it did not. */
const send = handleInSteps(monthContract.send, async ({ raiz, mes }, call) => {
  const { runtime, actor, report } = call;
  const { surroundings } = runtime;
  const survey = await requireMonth(call, raiz, mes);
  const { company, stores } = survey;
  const obstacle = obstacleToMail(surroundings, stores);
  if (obstacle) throw refusal('cannot-mail', obstacle);

  const expiry = new Date(runtime.clock().getTime() + MAILED_LINK_MS);
  const until = formatInstant(expiry, stores[0]!.fuso);
  const [sent, failed]: [string[], string[]] = [[], []];
  for (const to of accountantsOf(stores)) {
    const token = newToken();
    const subject = `Documentos de ${formatMonth(mes)} · ${company.razao_social}`;
    const text = `${actor.name}, de ${company.razao_social}, enviou os XML e as planilhas de ${formatMonth(mes)}:\n\n${surroundings.origin}${pathOf(survey, token)}\n\nEste link é só seu e vale até ${until}. O pacote é montado a cada download, com o que houver até então.`;
    const isTaken = await surroundings.mailer!({ to, subject, text }).then(
      () => true,
      (error: unknown) => void report(error),
    );
    (isTaken ? sent : failed).push(to);
    if (isTaken) await transact(runtime, actor, (work) => keepLink(work, survey, token, expiry, to));
  }
  if (failed.length === 0) return { msg: `Link enviado para ${sent.join(' e ')}. Ele vale até ${until}.` };
  const others = sent.length > 0 ? ` O link foi só para ${sent.join(' e ')}.` : ' Nada foi enviado.';
  throw refusal('mail-failed', `O servidor de e-mail não aceitou a mensagem para ${failed.join(' e ')}.${others}`, {
    status: 409,
  });
});

/** Taking an accountant's address off the stores ends that accountant's links. */
const download = handleDownload(monthContract.download, async ({ token }, runtime) => {
  const expired = (): Error => notFound('Este link expirou. Peça outro a quem o enviou.');
  const { raiz, mes, email } = await runtime.database
    .selectFrom('links_do_mes')
    .selectAll()
    .where('token_hash', '=', digest(token))
    .where('expira_em', '>', runtime.clock())
    .executeTakeFirstOrThrow(expired);
  return browse(runtime, await operator(runtime.database), async (work) => {
    const company = await requireCompany(work, raiz);
    if (email && !accountantsOf(await storesOf(work, company)).includes(email)) throw expired();
    const surveys = await surveyForPackage(work, [company], mes);
    return { name: fileName(surveys[0]!), body: Readable.from(monthPackage(work, surveys), { objectMode: false }) };
  });
});

/** A mailed link's row stays, as the record that the month was sent. */
const linkPruning: Job = {
  name: 'limpeza de links do contador',
  nextAfter: every(60),
  run: ({ database, clock }) =>
    database.deleteFrom('links_do_mes').where('email', 'is', null).where('expira_em', '<=', clock()).execute(),
};

export const monthArea: Area = {
  screens: [monthScreen],
  routes: [companies, overview, link, send, download],
  jobs: [linkPruning],
  transientTables: ['links_do_mes'],
};
