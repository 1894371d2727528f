import { useState } from 'react';
import {
  Button,
  Column,
  createPortal,
  InputField,
  Label,
  Node,
  Row,
  useAssets,
  useRoot,
  useToast,
} from 'tenter/react';
import { type Good, goods, icons } from './goods';
import { useWords } from './languages';
import { Purchase } from './Purchase';

export function Shop() {
  useAssets(icons);
  const root = useRoot();
  const say = useWords();
  const showToast = useToast();
  const [gold, setGold] = useState(120);
  const [owned, setOwned] = useState<Record<string, number>>({});
  const [search, setSearch] = useState('');
  const [chosen, setChosen] = useState<Good>();
  const found = goods.filter(({ name }) => say(name).toLowerCase().includes(search.toLowerCase()));

  function buy({ name, price }: Good, quantity: number) {
    setGold(gold - price * quantity);
    setOwned({ ...owned, [name]: (owned[name] ?? 0) + quantity });
    showToast({ text: `${say('Bought')}: ${say(name)} × ${quantity}` });
  }

  return (
    <>
      <InputField text="Search" value={search} onChange={setSearch} />
      <Label bold>
        {say('Gold')}: {gold}
      </Label>
      {found.map((good) => (
        <Row key={good.name}>
          <Node
            image={{ sprite: good.name }}
            layoutElement={{ preferredWidth: 44, preferredHeight: 44 }}
          />
          <Column gap={0} grow={1}>
            <Label>{good.name}</Label>
            <Label variant="muted">
              {say('Owned')}: {owned[good.name] ?? 0}
            </Label>
          </Column>
          <Label>{good.price}</Label>
          <Button
            variant="primary"
            disabled={good.price > gold}
            accessibility={{ label: `${say('Buy')}: ${say(good.name)}` }}
            onClick={() => setChosen(good)}
          >
            Buy
          </Button>
        </Row>
      ))}
      {found.length === 0 && <Label variant="muted">Nothing found</Label>}
      {chosen &&
        createPortal(
          <Purchase good={chosen} gold={gold} onBuy={buy} onClose={() => setChosen(undefined)} />,
          root,
        )}
    </>
  );
}
