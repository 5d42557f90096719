import { ruledVerbs } from '../../../core/catalog';
import { useEntity, useLabels } from '../../crud/entity';
import type { InputProps } from '../../crud/inputs/InputProps';
import { OptionSelect } from '../../crud/inputs/OptionSelect';

/** Offers only the pages on which something can be changed. */
export default function PageInput(props: InputProps) {
  const [{ catalog }, options] = [useEntity(), useLabels().pages()];
  const ruled = catalog.pages
    .filter((page) => ruledVerbs(catalog, page)[0])
    .map(({ path }) => path);
  return <OptionSelect {...props} options={options.filter(({ value }) => ruled.includes(value))} />;
}
