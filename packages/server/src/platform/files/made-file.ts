const mediaTypes = {
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  pdf: 'application/pdf',
  csv: 'text/csv; charset=utf-8',
};

/** A download, in a form that can pass between threads. */
export interface MadeFile {
  name: string;
  format: keyof typeof mediaTypes;
  content: Uint8Array;
}

export const asDownload = ({ name, format, content }: MadeFile) =>
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- no download is in shared memory, and a copy may take 200 MB
  new File([content as Uint8Array<ArrayBuffer>], `${name}.${format}`, { type: mediaTypes[format] });
