package example.toolkit;

import java.util.List;
import org.tilewright.model.Component;
import org.tilewright.model.components.Fields;
import org.tilewright.ui.Studio;
import org.tilewright.ui.form.Rows;
import org.tilewright.ui.form.Section;

/** A Beacon's usual fields, and a button. Only the IDE loads this class. */
public final class BeaconSection implements Section {
    @Override
    public void addTo(Rows rows, List<Component> beacons, Studio studio) {
        rows.all(beacons).buttons(rows.edit("larger", "Double the Radius", () -> {
            for (Component beacon : beacons) {
                Fields fields = new Fields(beacon);
                fields.set("radius", Math.min(100, 2 * fields.number("radius")));
            }
        }));
    }
}
