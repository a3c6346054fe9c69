import { readFileSync } from 'node:fs';

const FOLDER = 'lucide-react/dist/esm';

/**
 * Imports each icon from its own file. Through Lucide's index, every bundle would read two thousand icons to keep a few.
 * It takes JavaScript, so it comes after the step that removes types.
 *
 * @returns {import('rollup').Plugin}
 */
export function icons() {
  const index = readFileSync(`node_modules/${FOLDER}/lucide-react.mjs`, 'utf8').split('\n');
  return {
    name: 'icons',
    transform(source) {
      if (!source.includes('lucide-react')) return null;
      return source.replace(/import \{([^}]+)\} from "lucide-react"/, (_, /** @type {string} */ names) =>
        names
          .split(',')
          .map((name) => {
            const [icon, local = icon] = name.trim().split(' as ');
            const line = index.find((each) => new RegExp(`default as ${icon}\\b`).test(each));
            const file = line?.match(/'\.(.+)'/)?.[1] ?? this.error(`Lucide has no icon ${icon}.`);
            return `import ${local} from '${FOLDER}${file}';`;
          })
          .join(''),
      );
    },
  };
}
