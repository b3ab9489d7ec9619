import { inFrame, PeerPile } from "../PeerFrame.tsx";
import { PeerRow } from "../PeerRow.tsx";

export default inFrame(({ order }) => (
  <PeerPile>
    {order.map((item, index) => (
      <PeerRow key={item.id} item={item} index={index} />
    ))}
  </PeerPile>
));
