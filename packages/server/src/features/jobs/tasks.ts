/** All that runs on a thread of its own. Each is loaded on demand, so that none pays for another's libraries. */
export const tasks = {
  writeDocument: async () => (await import('../documents/write-document.ts')).writeDocument,
  previewImport: async () => (await import('../import/tasks.ts')).preview,
  reportImport: async () => (await import('../import/tasks.ts')).reportOn,
  applyImport: async () => (await import('../import/tasks.ts')).apply,
  undoImport: async () => (await import('../import/tasks.ts')).undo,
  renderCatalogue: async () => (await import('../catalogues/render.ts')).renderCatalogue,
  renderProductSheet: async () => (await import('../catalogues/render.ts')).renderProductSheet,
  previewCatalogue: async () => (await import('../catalogues/preview.ts')).previewCatalogue,
  outlineCatalogue: async () => (await import('../catalogues/outline.ts')).outlineCatalogue,
  exportProducts: async () => (await import('../export/products.ts')).writeProducts,
  exportTemplate: async () => (await import('../export/template.ts')).writeTemplate,
  exportLookup: async () => (await import('../export/lookups.ts')).writeLookup,
  exportPriceList: async () => (await import('../export/price-list.ts')).writePriceList,
};

export type TaskName = keyof typeof tasks;
type Task<Name extends TaskName> = Awaited<ReturnType<(typeof tasks)[Name]>>;
export type TaskInput<Name extends TaskName> = Parameters<Task<Name>>[0];
export type TaskOutput<Name extends TaskName> = Awaited<ReturnType<Task<Name>>>;

/** A write goes on without its caller, who may ask for its answer again under the same `Idempotency-Key`. */
export const isWrite = (name: TaskName) => name === 'applyImport' || name === 'undoImport';
