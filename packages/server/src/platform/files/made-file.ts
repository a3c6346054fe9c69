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
  new File([new Uint8Array(content)], `${name}.${format}`, { type: mediaTypes[format] });
