import ts from 'typescript';

// Finds the tables that a source file reads and writes, from its SQL and its calls to the query builder.

const IN_SQL =
  /\b(insert into|update|delete from|truncate|from|join|using|table)\s+(?:only\s+)?(\w+)|,\s*(\w+) \w+ where\b/g;
const SQL_WRITES = ['insert into', 'update', 'delete from', 'truncate'];
const WRITING_CALLS = /^(insertInto|updateTable|deleteFrom|insertRows|updateRows|repoint|repointing)$/;
const READING_CALLS = /^(selectFrom|\w+Join|table)$/;

export function tablesInSql(text) {
  return [...text.matchAll(IN_SQL)].map(([, verb, name, listed]) => ({
    name: name ?? listed,
    writes: SQL_WRITES.includes(verb),
  }));
}

function textsIn(node) {
  if (ts.isStringLiteralLike(node)) return [node.text];
  return ts.isArrayLiteralExpression(node) ? node.elements.flatMap(textsIn) : [];
}

export function tablesNamedIn(source) {
  const found = [];
  function visit(node) {
    if (ts.isStringLiteralLike(node) || ts.isTemplateLiteralToken(node)) found.push(...tablesInSql(node.text));
    if (ts.isCallExpression(node)) {
      const called = (node.expression.name ?? node.expression).text ?? '';
      const writes = WRITING_CALLS.test(called);
      const table = node.arguments.map(textsIn).find((texts) => texts.length > 0) ?? [];
      if (writes || READING_CALLS.test(called))
        found.push(...table.map((text) => ({ name: text.split(' ')[0], writes })));
    }
    // A declaration that hands a table's name to a general piece.
    if (ts.isPropertyAssignment(node) && node.name.text === 'table')
      found.push(...textsIn(node.initializer).map((name) => ({ name, writes: false })));
    ts.forEachChild(node, visit);
  }
  visit(ts.createSourceFile('source.ts', source, ts.ScriptTarget.Latest));
  return found;
}
