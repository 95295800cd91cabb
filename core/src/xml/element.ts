import { type IsoDate, isValidDate } from '../dates/calendar.ts';
import { isStamp } from '../dates/time-zone.ts';
import { decimal, isDecimalText } from '../money/decimal.ts';
import { RuleError } from '../rule-error.ts';

type Content = Record<string, unknown>;

const repeated = (found: unknown): unknown[] => (Array.isArray(found) ? found : [found]);

function collect(content: unknown, name: string, found: Element[]): void {
  if (typeof content !== 'object' || content === null) return;
  const own = (content as Content)[name];
  if (own !== undefined) for (const each of repeated(own)) found.push(new Element(name, each));
  else for (const child of Object.values(content)) collect(child, name, found);
}

/** A parsed element. Any child may be missing or repeated, so callers say which they expect. */
export class Element {
  readonly name: string;
  private readonly content: Content;

  constructor(name: string, content: unknown) {
    this.name = name;
    this.content = typeof content === 'object' && content !== null ? (content as Content) : { '#text': content };
  }

  all(name: string): Element[] {
    const found = this.content[name];
    return found === undefined ? [] : repeated(found).map((content) => new Element(name, content));
  }

  has(name: string): boolean {
    return this.content[name] !== undefined;
  }

  /** The first child of that name, or an empty element. */
  child(name: string): Element {
    const found = this.content[name];
    return new Element(name, Array.isArray(found) ? found[0] : found);
  }

  children(): Element[] {
    return Object.keys(this.content).flatMap((name) => (/^[@#?]/.test(name) ? [] : this.all(name)));
  }

  /** The elements of that name at any depth, outermost only. */
  find(name: string): Element[] {
    const found: Element[] = [];
    collect(this.content, name, found);
    return found;
  }

  ownText(): string | null {
    const text = this.content['#text'];
    return typeof text === 'string' && text !== '' ? text : null;
  }

  /** A child's text, or an attribute's when `name` starts with `@`. */
  text(name: string): string | null {
    return this.child(name).ownText();
  }

  requiredText(name: string): string {
    const text = this.text(name);
    if (text === null) throw new RuleError('missing-field', `Falta o campo ${name} em <${this.name}>.`);
    return text;
  }

  /** A figure as written; zero when absent. */
  number(name: string): string {
    const text = this.text(name) ?? '0';
    if (!isDecimalText(text) || text.startsWith('-') || /^\+?0*[1-9]\d{10}/.test(text)) {
      throw new RuleError(
        'invalid-field',
        `O campo ${name} em <${this.name}> não é um valor válido: ${text.slice(0, 40)}.`,
      );
    }
    return text;
  }

  money(name: string): string {
    if (!this.has(name)) return '0.00';
    const text = this.number(name);
    return /^(0|[1-9]\d*)\.\d\d$/.test(text) ? text : decimal(text).toFixed(2);
  }

  optionalMoney(name: string): string | null {
    return this.text(name) === null ? null : this.money(name);
  }

  /** A timestamp as written. Null when it is absent or is not one. */
  stamp(name: string): string | null {
    const text = this.text(name);
    return text !== null && isStamp(text) ? text : null;
  }

  date(name: string): IsoDate | null {
    const day = this.text(name)?.slice(0, 10) ?? '';
    return isValidDate(day) ? day : null;
  }
}
