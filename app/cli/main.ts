import { setFlagsFromString } from 'node:v8';
import { asRefusal, VERSION } from '@webgestor/contract';
import { Command } from 'commander';
import { inPortuguese } from './in-portuguese.ts';

const SHEET_KINDS = 'products, stock, customers, cmed e outros';

// Each command loads on demand, so that `read` and `--help` do not pay for the server.
const program = inPortuguese(new Command('webgestor').description('Retaguarda para redes de farmácias.')).version(
  VERSION,
  '--version',
  'mostra a versão',
);

program
  .command('serve')
  .description('serve o painel e a API')
  .option('--demo', 'serve a rede de exemplo')
  .action(async (options: { demo?: boolean }) =>
    (await import('./serve.ts')).serve(options.demo ? 'sample' : 'network'),
  );

program
  .command('setup')
  .description('cria a rede, sua matriz e seu administrador; a senha é pedida ou vem de WEBGESTOR_PASSWORD')
  .requiredOption('--network <nome>', 'nome da rede')
  .requiredOption('--store <nome>', 'nome da matriz')
  .requiredOption('--cnpj <cnpj>', 'CNPJ da matriz')
  .requiredOption('--uf <uf>', 'estado da matriz')
  .requiredOption('--name <nome>', 'nome do administrador')
  .requiredOption('--cpf <cpf>', 'CPF do administrador')
  .requiredOption('--email <email>', 'e-mail do administrador')
  .action(async (options: unknown) => (await import('./administer.ts')).setUp(options));

const store = program.command('store').description('administra as lojas');

store
  .command('key')
  .description('emite a chave da API de uma loja, e revoga a anterior')
  .argument('<cnpj>', 'CNPJ da loja')
  .action(async (cnpj: string) => (await import('./administer.ts')).issueKey(cnpj));

store
  .command('add')
  .description('cadastra uma loja')
  .requiredOption('--name <nome>', 'nome da loja')
  .requiredOption('--cnpj <cnpj>', 'CNPJ da loja')
  .requiredOption('--uf <uf>', 'estado da loja')
  .action(async (options: unknown) => (await import('./administer.ts')).registerStore(options));

program
  .command('user')
  .description('administra os usuários')
  .command('password')
  .description('troca a senha de um usuário; ela é pedida ou vem de WEBGESTOR_PASSWORD')
  .argument('<cpf>', 'CPF do usuário')
  .action(async (cpf: string) => (await import('./administer.ts')).resetPassword(cpf));

program
  .command('import')
  .description('carrega cupons, cancelamentos, inutilizações, notas de fornecedor e extratos, ou planilhas')
  .argument('<caminhos...>', 'arquivos XML e OFX, ZIPs e pastas; com --as, planilhas')
  .option('--as <tipo>', `carrega planilhas deste tipo: ${SHEET_KINDS}`)
  .option('--store <cnpj>', 'com --as, a loja da planilha; por padrão, a matriz')
  .option('--date <data>', 'com --as, o dia da contagem ou da lista; por padrão, hoje')
  .option('--account <código>', 'com --as statement, a conta do extrato; por padrão, a única que houver')
  .option('--create-accounts', 'cadastra as contas desconhecidas de um OFX')
  .option('--launch', 'lança as notas como histórico, sem revisão')
  .option(
    '--paid-before <data>',
    'com --launch, registra como pagas as contas que vencem antes desta data; por padrão, hoje',
  )
  .option('--dry-run', 'mostra o resultado sem gravar nada')
  .option('--json', 'mostra o resultado em JSON')
  .action(async (paths: string[], options: { as?: string }) =>
    options.as === undefined
      ? (await import('./import.ts')).importPaths(paths, options)
      : (await import('./import-sheets.ts')).importSheets(paths, options),
  );

program
  .command('read')
  .description('mostra em JSON como um arquivo é entendido')
  .argument('<arquivo>', 'um XML fiscal ou um OFX; com --as, uma planilha')
  .option('--as <tipo>', `lê uma planilha deste tipo: ${SHEET_KINDS}`)
  .action(async (path: string, options: { as?: string }) =>
    options.as === undefined
      ? (await import('./read.ts')).read(path)
      : (await import('./read-sheet.ts')).readSheet(path, options.as),
  );

program
  .command('check')
  .description('recalcula estoque, custos e totais a partir dos documentos')
  .option('--json', 'mostra o resultado em JSON')
  .action(async (options: { json?: boolean }) => (await import('./check.ts')).check(options));

program
  .command('recheck')
  .description('lista as notas lançadas com dúvidas, e as que hoje dariam outros valores')
  .option(
    '--relaunch <chaves...>',
    'relança pelas regras atuais as notas com estas chaves, ou todas as que diferem com "all"',
  )
  .option('--json', 'mostra o resultado em JSON')
  .action(async (options: { relaunch?: string[]; json?: boolean }) => (await import('./recheck.ts')).recheck(options));

program
  .command('month')
  .description('grava o pacote do contador: os XML e as planilhas de um mês')
  .argument('<mês>', 'como AAAA-MM')
  .argument('<arquivo>', 'o ZIP a gravar')
  .option('--company <cnpj>', 'só a empresa deste CNPJ; por padrão, todas')
  .option('--json', 'mostra o resultado em JSON')
  .action(async (month: string, path: string, options: object) =>
    (await import('./month.ts')).month(month, path, options),
  );

program
  .command('backup')
  .description('grava todos os dados em um arquivo, mesmo com o servidor em execução')
  .argument('<arquivo>', 'o arquivo a gravar')
  .action(async (path: string) => (await import('./backup.ts')).backUp(path));

program
  .command('restore')
  .description('restaura um backup em um banco de dados vazio')
  .argument('<arquivo>', 'um arquivo gravado por backup')
  .action(async (path: string) => (await import('./backup.ts')).restore(path));

program
  .command('agent')
  .description('roda em uma loja e envia cada XML novo de uma pasta')
  .argument('<pasta>', 'onde o caixa salva os XMLs')
  .requiredOption('--url <endereço>', 'endereço do painel')
  .option('--key <chave>', 'chave da loja; também pode vir de WEBGESTOR_KEY')
  .option('--prices <pasta>', 'grava nesta pasta um CSV a cada mudança de preços')
  .option('--once', 'envia o que houver e termina')
  .action(async (folder: string, options: object) => (await import('./agent.ts')).agent(folder, options));

const ON_THE_NETWORK = ['store', 'user', 'import', 'check', 'recheck', 'month', 'backup'];
const BRIEF = ['setup', 'store', 'user'];
let closeUnused: (() => Promise<void>) | undefined;

program.hook('preAction', async ({ args }) => {
  // Optimising the embedded database's WebAssembly would take these longer than all their work.
  if (BRIEF.includes(args[0]!)) setFlagsFromString('--no-wasm-dynamic-tiering --no-wasm-tier-up');
  if (ON_THE_NETWORK.includes(args[0]!))
    closeUnused = (await import('../server/network-folder.ts')).startAhead(process.env);
});

// A reader that stops early, such as `head`, is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

async function explain(fault: unknown): Promise<string> {
  const { databaseOutage, describeFault } = await import('@webgestor/database');
  return databaseOutage(fault)?.message ?? describeFault(fault);
}

try {
  if (process.argv.length > 2) await program.parseAsync();
  else await (await import('./serve.ts')).serve('sample until there is a network');
} catch (error) {
  console.error(asRefusal(error)?.message ?? (await explain(error)));
  process.exitCode = 1;
} finally {
  await closeUnused?.();
}
