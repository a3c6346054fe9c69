import { startPage } from '../start-page.tsx';
import { PickerPage } from './picker-page.tsx';

startPage(<PickerPage />);
