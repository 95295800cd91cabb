import type { Command } from 'commander';

/** Commander words these itself, in English. */
const PHRASES: [RegExp, string][] = [
  [/^error: required option (.*) not specified/, 'Falta a opção $1.'],
  [/^error: option (.*) argument missing/, 'Falta o valor da opção $1.'],
  [/^error: missing required argument (.*)/, 'Falta o argumento $1.'],
  [/^error: unknown option (.*)/, 'Opção desconhecida: $1.'],
  [/^error: unknown command (.*)/, 'Comando desconhecido: $1.'],
  [/^error: too many arguments.*/, 'Há argumentos demais.'],
  [/\(Did you mean (?:one of )?(.*)\?\)/, 'Você quis dizer $1?'],
  [/^Usage:/m, 'Uso:'],
  [/^Arguments:/m, 'Argumentos:'],
  [/^Options:/m, 'Opções:'],
  [/^Commands:/m, 'Comandos:'],
  [/\[options\]/g, '[opções] '],
  [/\[command\]/g, '[comando]'],
];

function translate(text: string): string {
  return PHRASES.reduce((partial, [english, portuguese]) => partial.replace(english, portuguese), text);
}

/** Commands added afterwards inherit it. */
export function inPortuguese(program: Command): Command {
  return program
    .helpOption('-h, --help', 'mostra esta ajuda')
    .helpCommand('help [comando]', 'mostra a ajuda de um comando')
    .configureOutput({
      writeOut: (text) => process.stdout.write(translate(text)),
      writeErr: (text) => process.stderr.write(translate(text)),
    });
}
