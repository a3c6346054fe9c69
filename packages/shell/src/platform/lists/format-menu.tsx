import { Menu } from '@varia/ui/controls/menu.tsx';
import { Download, FileSpreadsheet, FileText } from 'lucide-react';

/** The choice between a workbook and a CSV file. */
export function FormatMenu({
  label,
  onSelect,
}: {
  label: string;
  onSelect: (format: 'xlsx' | 'csv') => unknown;
}) {
  return (
    <Menu
      label={label}
      look="plain"
      trigger={
        <>
          <Download />
          {label}
        </>
      }
      items={[
        { label: 'Excel', icon: FileSpreadsheet, onSelect: () => onSelect('xlsx') },
        { label: 'CSV', icon: FileText, onSelect: () => onSelect('csv') },
      ]}
    />
  );
}
