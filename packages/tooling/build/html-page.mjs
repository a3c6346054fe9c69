import { readFileSync } from 'node:fs';

// The page's script replaces this. It is styled inline, since whatever stops the script may stop the sheet too.
const NOT_STARTED = `<style>@keyframes wait { from { opacity: 0 } }</style>
<p style="padding: 24px; font: 14px/1.5 system-ui; animation: wait 3s step-end">Varia has not started. It needs JavaScript, and in a sandboxed frame both allow-scripts and allow-same-origin.</p>`;

/**
 * Writes `<name>.html`, which links the bundle's hashed files.
 *
 * @param {{ name: string, title: string, reloads: boolean }} page
 * @returns {import('rollup').Plugin}
 */
export function htmlPage({ name, title, reloads }) {
  return {
    name: 'html-page',
    generateBundle(_options, bundle) {
      const emit = (/** @type {string} */ path) => {
        const source = readFileSync(path);
        return this.getFileName(this.emitFile({ type: 'asset', name: path.split('/').at(-1), source }));
      };
      const tags = Object.values(bundle).flatMap((file) => {
        if (file.type === 'asset')
          return file.fileName.endsWith('.css') ? `<link rel="stylesheet" href="/${file.fileName}" />` : [];
        // The entry imports this once it has its language, and would otherwise cost one more round trip.
        if (file.name === 'start')
          return [file.fileName, ...file.imports].map(
            (path) => `<link rel="modulepreload" href="/${path}" />`,
          );
        return file.isEntry ? `<script type="module" src="/${file.fileName}"></script>` : [];
      });
      if (reloads)
        tags.push(`<script type="module" src="/${emit('packages/tooling/build/reload.mjs')}"></script>`);

      const source = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8" />
<meta name="viewport" content="width=device-width, initial-scale=1" />
<meta name="color-scheme" content="light dark" />
<title>${title}</title>
<link rel="icon" href="/${emit('packages/ui/src/app/logo.svg')}" />
${tags.join('\n')}
</head>
<body>${NOT_STARTED}</body>
</html>
`;
      this.emitFile({ type: 'asset', fileName: `${name}.html`, source });
    },
  };
}
