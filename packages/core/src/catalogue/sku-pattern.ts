import { t } from '../platform/i18n/translate.ts';
import { nameKey } from '../platform/search/fold.ts';

const TOKEN = /\{([^{}]*)\}/g;

const withoutBraces = (name: string) => name.replace(/[{}]/g, '');

/** A type that is itself called Code or N needs `type:` in front. */
const tokenOf = (typeName: string) =>
  withoutBraces(/^(code|n+)$/.test(nameKey(typeName)) ? `type:${typeName}` : typeName);

export const defaultPattern = (typeNames: readonly string[]) =>
  ['code', ...typeNames.map(tokenOf)].map((name) => `{${name}}`).join('-');

/**
 * `{code}` is the product's code, a type's name in braces is the code of its value, and `{n}` counts the
 * variations. More n's pad the count with zeros.
 */
export function skuFrom(
  pattern: string,
  parts: { code: string; number: number; valueCodes: ReadonlyMap<string, string> },
): string {
  const valueCodes = new Map([...parts.valueCodes].map(([name, code]) => [nameKey(tokenOf(name)), code]));
  return pattern.trim().replace(TOKEN, (token, name: string) => {
    const key = nameKey(name);
    if (/^n+$/.test(key)) return String(parts.number).padStart(key.length, '0');
    return key === 'code' ? parts.code : (valueCodes.get(key) ?? token);
  });
}

/** Why these SKUs will not do, if they will not. */
export function patternProblem(skus: readonly string[], taken: readonly string[]): string | null {
  const seen = new Set(taken.map(nameKey));
  for (const sku of skus) {
    const [unknown] = sku.match(TOKEN) ?? [];
    if (sku === '') return t('Field is required');
    if (unknown)
      return t('{unknown} is neither {code}, {n} nor one of the types', {
        unknown,
        code: '{code}',
        n: '{n}',
      });
    if (seen.size === seen.add(nameKey(sku)).size)
      return t('This gives {sku} twice. Put every type in the pattern, or {n}', { sku, n: '{n}' });
  }
  return null;
}
