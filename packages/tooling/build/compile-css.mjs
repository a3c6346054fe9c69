import { relative } from 'node:path';
import { transform } from 'lightningcss';
import { oldestBrowsers } from './oldest-browsers.mjs';

const targets = Object.fromEntries(oldestBrowsers.map(([name, major]) => [name, major << 16]));

/**
 * One style sheet for the browser, and the class names of a `.module.css` as the module that importers see.
 *
 * @param {string} file
 * @param {string} source
 */
export function compileCss(file, source) {
  const { code, exports, dependencies } = transform({
    // Class names are hashed from this, so it must not depend on where the project is checked out.
    filename: relative(process.cwd(), file),
    code: Buffer.from(source),
    targets,
    minify: true,
    cssModules: file.endsWith('.module.css') && { grid: false, container: false },
    analyzeDependencies: true,
  });
  const classes = Object.entries(exports ?? {}).map(([local, { name }]) => [local, name]);
  return {
    css: code.toString(),
    urls: (dependencies ?? []).filter((dependency) => dependency.type === 'url'),
    script: `export default ${JSON.stringify(Object.fromEntries(classes))};`,
  };
}
